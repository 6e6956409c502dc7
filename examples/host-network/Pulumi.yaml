name: host-network
description: A plane whose parts all run on the node's network
runtime: nodejs
