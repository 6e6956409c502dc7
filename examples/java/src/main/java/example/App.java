package example;

import com.google.gson.Gson;
import com.karmadapulumi.karmada.KarmadaApplication;
import com.karmadapulumi.karmada.KarmadaApplicationArgs;
import com.karmadapulumi.karmada.KarmadaControlPlane;
import com.karmadapulumi.karmada.KarmadaControlPlaneArgs;
import com.karmadapulumi.karmada.KarmadaMember;
import com.karmadapulumi.karmada.KarmadaMemberArgs;
import com.karmadapulumi.karmada.enums.MemberMode;
import com.karmadapulumi.karmada.enums.ServiceType;
import com.karmadapulumi.karmada.inputs.*;
import com.pulumi.Context;
import com.pulumi.Pulumi;
import com.pulumi.core.Output;
import java.util.List;
import java.util.Map;

public class App {
    public static void main(String[] args) {
        Pulumi.run(App::program);
    }

    /**
     * Pulumi's Java SDKs have one class for an output and another for the same value as an argument. Pulumi takes JSON for
     * any argument, so this passes on the whole connection, with the fields that a later release may add.
     */
    @SuppressWarnings("unchecked")
    private static Output<KarmadaConnectionArgs> connectionTo(KarmadaControlPlane plane) {
        Output<?> json = plane.connection().applyValue(new Gson()::toJsonTree);
        return (Output<KarmadaConnectionArgs>) json;
    }

    private static void program(Context ctx) {
        var config = ctx.config();

        var plane = new KarmadaControlPlane("karmada", KarmadaControlPlaneArgs.builder()
            .namespace(config.get("namespace").orElse("karmada-system"))
            .apiServer(ApiServerArgsArgs.builder()
                .port(3443.0)
                .service(ExposedServiceArgsArgs.builder().type(ServiceType.LoadBalancer).port(443.0).build())
                .build())
            .build());

        // This member is given no Kubernetes provider, so the cluster that joins is the one that runs the plane.
        // In pull mode, an agent in that cluster connects to the plane.
        var member = new KarmadaMember(config.get("memberName").orElse("host"), KarmadaMemberArgs.builder()
            .controlPlane(connectionTo(plane))
            .mode(MemberMode.Pull)
            .labels(Map.of("environment", "test"))
            .build());

        var web = new KarmadaApplication("web", KarmadaApplicationArgs.builder()
            .controlPlane(connectionTo(plane))
            .namespace("default")
            .files(List.of("web.yaml"))
            .placement(PlacementArgsArgs.builder()
                .clusterAffinity(ClusterAffinityArgsArgs.builder()
                    .clusterNames(member.clusterName().applyValue(List::of))
                    .build())
                .build())
            .build());

        // Pulumi cannot export the SDK's own classes either, so this output becomes JSON too.
        ctx.export("clusters", web.clusters().applyValue(new Gson()::toJsonTree));
        ctx.export("endpoint", plane.endpoint());
        ctx.export("kubeconfig", plane.kubeconfig());
    }
}
