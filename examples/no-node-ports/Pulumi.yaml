name: no-node-ports
description: A Karmada control plane behind a load balancer, under a policy that bans node ports
runtime: nodejs
