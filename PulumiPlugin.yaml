runtime: nodejs
requiredPulumiVersion: ">=3.230.0"
