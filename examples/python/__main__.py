import karmada_pulumi_karmada as karmada
import pulumi
import pulumi_kubernetes as k8s

config = pulumi.Config()

plane = karmada.KarmadaControlPlane(
    "karmada",
    namespace=config.get("namespace"),
    api_server={"port": 3443, "service": {"type": "LoadBalancer", "port": 443}},
)

# This member is given no Kubernetes provider, so the cluster that joins is the one that runs the plane.
# In pull mode, an agent in that cluster connects to the plane.
member = karmada.KarmadaMember(
    config.get("memberName") or "host",
    control_plane=plane.connection,
    mode=karmada.MemberMode.PULL,
    labels={"environment": "test"},
)

in_karmada = k8s.Provider(
    "karmada",
    kubeconfig=plane.kubeconfig,
    cluster_identifier=plane.cluster_identifier,
    opts=pulumi.ResourceOptions(depends_on=[member]),
)

# Every workload inside Karmada needs these two annotations.
PROPAGATED = {"pulumi.com/skipAwait": "true", "pulumi.com/deletionPropagationPolicy": "background"}

name = config.get("appName") or "web"
container = {"name": "web", "image": "docker.io/library/busybox:1.37.0-musl", "command": ["httpd", "-f", "-p", "8080"]}
web = k8s.apps.v1.Deployment(
    "web",
    metadata={"name": name, "namespace": "default", "annotations": PROPAGATED},
    spec={
        "selector": {"match_labels": {"app": name}},
        "template": {
            "metadata": {"labels": {"app": name}},
            "spec": {"containers": [container], "termination_grace_period_seconds": 1},
        },
    },
    opts=pulumi.ResourceOptions(provider=in_karmada),
)

propagation = karmada.KarmadaPropagation(
    "web",
    control_plane=plane.connection,
    namespace="default",
    resources=[{"api_version": web.api_version, "kind": web.kind, "metadata": {"name": web.metadata.name}}],
    placement={"cluster_affinity": {"cluster_names": [member.cluster_name]}},
)

pulumi.export("clusters", propagation.clusters)
pulumi.export("endpoint", plane.endpoint)
pulumi.export("kubeconfig", plane.kubeconfig)
pulumi.export("member", member.cluster_name)
