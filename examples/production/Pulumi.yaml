name: production
description: A plane with replicas, three etcd members and backups to S3
runtime: nodejs
