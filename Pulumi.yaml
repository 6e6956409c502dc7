name: karmada
description: A Karmada control plane, described by the config key controlPlane
runtime:
  name: nodejs
  options:
    typescript: true
main: stack.ts
requiredPulumiVersion: ">=3.230.0"
