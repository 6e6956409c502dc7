from typing import Any

import karmada_pulumi_karmada as karmada
import pulumi
import pulumi_kubernetes as k8s

config = pulumi.Config()

plane = karmada.KarmadaControlPlane(
    "karmada",
    namespace=config.get("namespace"),
    api_server={"port": 3443, "service": {"type": karmada.ServiceType.LOAD_BALANCER, "port": 443}},
)

# The SDK has one type for this output and another for the argument. Only a type checker needs this annotation.
connection: pulumi.Output[Any] = plane.connection

# This member is given no Kubernetes provider, so the cluster that joins is the one that runs the plane.
# In pull mode, an agent in that cluster connects to the plane.
member = karmada.KarmadaMember(
    config.get("memberName") or "host",
    control_plane=connection,
    mode=karmada.MemberMode.PULL,
    labels={"environment": "test"},
)

web = karmada.KarmadaApplication(
    "web",
    control_plane=connection,
    namespace="default",
    files=["web.yaml"],
    placement={"cluster_affinity": {"cluster_names": [member.cluster_name]}},
)

# The other way to deliver a workload is to declare it in Karmada as a resource, and to give that to a propagation.
in_karmada = k8s.Provider(
    "karmada",
    kubeconfig=plane.kubeconfig,
    cluster_identifier=plane.cluster_identifier,
    opts=pulumi.ResourceOptions(depends_on=[member]),
)

# Every workload inside Karmada needs these two annotations.
PROPAGATED = {"pulumi.com/skipAwait": "true", "pulumi.com/deletionPropagationPolicy": "background"}

name = config.get("workerName") or "worker"
image = "docker.io/library/busybox:1.37.0-musl"
worker = k8s.apps.v1.Deployment(
    "worker",
    metadata={"name": name, "namespace": "default", "annotations": PROPAGATED},
    spec={
        "selector": {"match_labels": {"app": name}},
        "template": {
            "metadata": {"labels": {"app": name}},
            "spec": {
                "containers": [{"name": "worker", "image": image, "command": ["sleep", "infinity"]}],
                "termination_grace_period_seconds": 1,
            },
        },
    },
    opts=pulumi.ResourceOptions(provider=in_karmada),
)

karmada.KarmadaPropagation(
    "worker",
    control_plane=connection,
    namespace="default",
    resources=[{"api_version": worker.api_version, "kind": worker.kind, "metadata": {"name": worker.metadata.name}}],
    placement={"cluster_affinity": {"cluster_names": [member.cluster_name]}},
)

pulumi.export("clusters", web.clusters)
pulumi.export("endpoint", plane.endpoint)
pulumi.export("kubeconfig", plane.kubeconfig)
