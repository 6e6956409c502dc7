otherNamespace: default
timeoutSeconds: 5
