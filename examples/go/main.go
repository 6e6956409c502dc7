package main

import (
	"cmp"

	"github.com/karmada-pulumi/pulumi-karmada/sdk/go/karmada"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
)

// An argument that cannot be an Output is a pointer, which this function makes.
func ref[T any](value T) *T { return &value }

func program(ctx *pulumi.Context) error {
	settings := config.New(ctx, "")

	plane, err := karmada.NewKarmadaControlPlane(ctx, "karmada", &karmada.KarmadaControlPlaneArgs{
		Namespace: pulumi.String(cmp.Or(settings.Get("namespace"), "karmada-system")),
		ApiServer: &karmada.ApiServerArgsArgs{
			Port:    ref(3443.0),
			Service: &karmada.ExposedServiceArgsArgs{Type: ref(karmada.ServiceTypeLoadBalancer), Port: ref(443.0)},
		},
	})
	if err != nil {
		return err
	}

	// This member is given no Kubernetes provider, so the cluster that joins is the one that runs the plane.
	// In pull mode, an agent in that cluster connects to the plane.
	member, err := karmada.NewKarmadaMember(ctx, cmp.Or(settings.Get("memberName"), "host"), &karmada.KarmadaMemberArgs{
		ControlPlane: plane.Connection,
		Mode:         ref(karmada.MemberModePull),
		Labels:       pulumi.StringMap{"environment": pulumi.String("test")},
	})
	if err != nil {
		return err
	}

	web, err := karmada.NewKarmadaApplication(ctx, "web", &karmada.KarmadaApplicationArgs{
		ControlPlane: plane.Connection,
		Namespace:    pulumi.String("default"),
		Files:        []string{"web.yaml"},
		Placement: karmada.PlacementArgsArgs{
			ClusterAffinity: &karmada.ClusterAffinityArgsArgs{ClusterNames: pulumi.StringArray{member.ClusterName}},
		},
	})
	if err != nil {
		return err
	}

	ctx.Export("clusters", web.Clusters)
	ctx.Export("endpoint", plane.Endpoint)
	ctx.Export("kubeconfig", plane.Kubeconfig)
	return nil
}

func main() { pulumi.Run(program) }
