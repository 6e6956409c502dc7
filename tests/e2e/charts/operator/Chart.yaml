apiVersion: v2
name: operator
description: All that an operator installs in a cluster, for the end-to-end tests. No program answers its webhooks.
version: 1.0.0
