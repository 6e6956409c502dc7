name: no-node-ports
description: A plane behind a load balancer, under a policy that bans node ports
runtime: nodejs
