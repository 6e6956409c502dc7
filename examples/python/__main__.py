import pulumi
import karmada_pulumi_karmada as karmada

plane = karmada.KarmadaControlPlane(
    "karmada",
    namespace=pulumi.Config().get("namespace"),
    api_server={"port": 3443, "service": {"type": "LoadBalancer", "port": 443}},
)

pulumi.export("endpoint", plane.endpoint)
pulumi.export("kubeconfig", plane.kubeconfig)
