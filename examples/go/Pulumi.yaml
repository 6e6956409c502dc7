name: go
description: A Karmada control plane, a member and an application from Go. First run `pulumi package add ../..` here.
runtime: go
