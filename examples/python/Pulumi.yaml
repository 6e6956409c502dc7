name: python
description: A Karmada control plane, a member and an application from Python. First run `pulumi package add ../..` here.
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
