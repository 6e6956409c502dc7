name: members
description: A Karmada control plane, a push member, a pull member, and a Deployment split between them
runtime: nodejs
