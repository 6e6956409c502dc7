name: host-network
description: A Karmada control plane whose pods all run on the node's network
runtime: nodejs
