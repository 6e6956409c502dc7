name: python
description: A Karmada control plane and a member from Python. First run `pulumi package add ../..` here.
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
