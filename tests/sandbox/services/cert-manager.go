// Runs cert-manager's controllers for Certificates and CA issuers, and its webhook, in one process.
// cert-manager's own commands are separate Go modules that a module proxy does not serve. They also link the SDKs of
// every issuer and DNS provider, which would take much longer to compile.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"time"

	config "github.com/cert-manager/cert-manager/internal/apis/config/webhook"
	"github.com/cert-manager/cert-manager/internal/webhook"
	"github.com/cert-manager/cert-manager/pkg/controller"
	"github.com/cert-manager/cert-manager/pkg/logs"
	runtimelog "sigs.k8s.io/controller-runtime/pkg/log"

	// Each of these packages registers a controller or an issuer when it is imported.
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificaterequests/approver"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificaterequests/ca"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/issuing"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/keymanager"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/readiness"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/requestmanager"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/revisionmanager"
	_ "github.com/cert-manager/cert-manager/pkg/controller/certificates/trigger"
	_ "github.com/cert-manager/cert-manager/pkg/controller/issuers"
	_ "github.com/cert-manager/cert-manager/pkg/issuer/ca"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// The numbers here are cert-manager's defaults.
func startControllers(ctx context.Context, kubeconfig string) {
	const workers = 5
	factory, err := controller.NewContextFactory(ctx, controller.ContextOptions{
		Kubeconfig:         kubeconfig,
		KubernetesAPIQPS:   20,
		KubernetesAPIBurst: 50,
		CertificateOptions: controller.CertificateOptions{
			CopiedAnnotationPrefixes:                 []string{"*", "-kubectl.kubernetes.io/"},
			CertificateRequestMinimumBackoffDuration: time.Hour,
		},
	})
	check(err)
	for name, construct := range controller.Known() {
		loop, err := construct(factory)
		check(err)
		log.Println("starting", name)
		go func() { check(loop.Run(workers, ctx)) }()
	}
	// A factory starts only the informers that were requested before, so this must follow the constructors.
	shared, err := factory.Build()
	check(err)
	shared.SharedInformerFactory.Start(ctx.Done())
	shared.KubeSharedInformerFactory.Start(ctx.Done())
}

func main() {
	settings := config.WebhookConfiguration{KubeConfig: os.Getenv("KUBECONFIG"), MetricsListenAddress: "0"}
	port := flag.Int("secure-port", 10250, "the webhook's port")
	flag.StringVar(&settings.TLSConfig.Filesystem.CertFile, "tls-cert-file", "", "the webhook's certificate")
	flag.StringVar(&settings.TLSConfig.Filesystem.KeyFile, "tls-private-key-file", "", "the webhook's key")
	flag.Parse()
	settings.SecurePort = int32(*port)

	logs.InitLogs()
	runtimelog.SetLogger(logs.Log)
	ctx := logs.NewContext(context.Background(), logs.Log)
	startControllers(ctx, settings.KubeConfig)
	server, err := webhook.NewCertManagerWebhookServer(logs.Log, settings)
	check(err)
	check(server.Run(ctx))
}
