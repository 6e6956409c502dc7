name: python
description: A plane from Python. First run `pulumi package add ../..` here.
runtime: python
