name: consuming-stack
description: A stack that uses the Karmada control plane of another stack
runtime: nodejs
