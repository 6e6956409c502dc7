import assert from "node:assert/strict";
import { OWNER, whyForeign } from "../../components/provider/ownership";
import { selectorOf } from "../../components/resources/metadata";
import { runOnMocks } from "./support/mocks";

describe("an object that exists when Pulumi is about to create it", () => {
    const labels = selectorOf({ prefix: "karmada" }, "etcd");
    const ownedBy = (owner: string) => ({ labels, annotations: { [OWNER]: owner } });
    const cases: [title: string, kind: string, live: object, preview: boolean, refusal: RegExp | undefined][] = [
        ["without the package's labels", "Service", { labels: { app: "etcd" } }, true, /not made by this package/],
        ["of another stack", "Service", ownedBy("other"), true, /another stack or component \(other\)/],
        ["of this stack", "Service", ownedBy("own"), false, undefined],
        ["without an owner, in an up", "Secret", { labels }, false, /not in this stack's state/],
        ["without an owner, in the preview of its replacement", "Secret", { labels }, true, undefined],
        ["that is an earlier plane's claim", "PersistentVolumeClaim", { labels }, false, undefined],
        ["that is another application's claim", "PersistentVolumeClaim", {}, false, /not made by this package/],
    ];
    for (const [title, kind, metadata, preview, refusal] of cases) {
        it(`is ${refusal ? "refused" : "accepted"} if it is one ${title}`, async () => {
            const wanted = { apiVersion: "v1", kind, metadata: { name: "karmada-etcd", labels } };
            const { outputs } = await runOnMocks(
                () => ({ reason: whyForeign(wanted, { metadata }, { owner: "own", isCreating: true }) }),
                { preview },
            );
            assert.match(outputs.reason ?? "", refusal ?? /^$/);
        });
    }
});
