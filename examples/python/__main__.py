import karmada_pulumi_karmada as karmada
import pulumi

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

pulumi.export("endpoint", plane.endpoint)
pulumi.export("kubeconfig", plane.kubeconfig)
pulumi.export("member", member.cluster_name)
