name: java
description: A Karmada control plane, a member and an application from Java. First run `pulumi package add ../..` here.
runtime: java
