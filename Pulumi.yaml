name: karmada
description: Deploys a Karmada control plane with the arguments in the config key controlPlane
runtime:
  name: nodejs
  options:
    typescript: true
main: stack.ts
requiredPulumiVersion: ">=3.230.0"
