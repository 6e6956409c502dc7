name: members
description: A plane, a push and a pull member, and a Deployment split between them
runtime: nodejs
