import { join } from "node:path";
import { run } from "./command";
import { repository } from "./project";

/**
 * Installs cert-manager in the host, unless an earlier test has. It stays until the sandbox stops, so a test that needs
 * a host without it uses `startSecondCluster()`. Only Issuers of the type `ca` work, and ClusterIssuers do not.
 *
 * Its webhook refuses a Certificate that lasts less than an hour, except in a namespace with the label
 * `cert-manager.io/disable-validation=true`.
 */
export async function useCertManager(): Promise<void> {
    await run([join(repository, "tests/sandbox/services/cert-manager.sh")]);
}
