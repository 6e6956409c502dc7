name: yaml
description: A Karmada control plane, a member and a workload from Pulumi YAML. First run `pulumi package add ../..` here.
runtime: yaml
config:
  namespace:
    type: string
    default: karmada-system
  memberName:
    type: string
    default: host
  appName:
    type: string
    default: web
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
  # This member is given no Kubernetes provider, so the cluster that joins is the one that runs the plane.
  host:
    type: karmada:index:KarmadaMember
    properties:
      controlPlane: ${karmada.connection}
      clusterName: ${memberName}
      mode: Pull
  everywhere:
    type: karmada:index:KarmadaApplication
    properties:
      controlPlane: ${karmada.connection}
      namespace: default
      objects:
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: ${appName}
          spec:
            selector:
              matchLabels:
                app: ${appName}
            template:
              metadata:
                labels:
                  app: ${appName}
              spec:
                terminationGracePeriodSeconds: 1
                containers:
                  - name: web
                    image: docker.io/library/busybox:1.37.0-musl
                    command: [httpd, -f, -p, "8080"]
      placement:
        clusterAffinity:
          clusterNames:
            - ${host.clusterName}
outputs:
  clusters: ${everywhere.clusters}
  endpoint: ${karmada.endpoint}
  kubeconfig: ${karmada.kubeconfig}
  ports: ${karmada.ports}
