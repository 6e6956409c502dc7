name: yaml
description: A Karmada control plane from Pulumi YAML. First run `pulumi package add ../..` here.
runtime: yaml
config:
  namespace:
    type: string
    default: karmada-system
resources:
  karmada:
    type: karmada:index:KarmadaControlPlane
    properties:
      namespace: ${namespace}
      apiServer:
        port: 3443
        service:
          type: LoadBalancer
          port: 443
outputs:
  endpoint: ${karmada.endpoint}
  kubeconfig: ${karmada.kubeconfig}
  ports: ${karmada.ports}
