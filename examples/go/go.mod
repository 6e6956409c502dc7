module example

go 1.26.6

require (
	github.com/karmada-pulumi/pulumi-karmada/sdk/go v0.0.0
	github.com/pulumi/pulumi/sdk/v3 v3.277.0
)

// The SDK is not published. Pulumi generates it in this folder, and derives its module's name from the package's.
replace github.com/karmada-pulumi/pulumi-karmada/sdk/go => ./sdks/karmada-pulumi-karmada
