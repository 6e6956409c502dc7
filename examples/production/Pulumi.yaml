name: production
description: A Karmada control plane with replicas, three etcd members and backups to S3
runtime: nodejs
