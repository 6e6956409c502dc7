// Mocha's root hooks, which run each cleanup at the end of the test or `describe` that registered it.
import type { Context, RootHookObject, Suite } from "mocha";
import { cleanUp, cleanupDepth } from "./cleanup";

if (!process.env.SANDBOX_DIR) {
    throw new Error("These tests change the cluster that they find, so they run only in the sandbox: npm run test:e2e");
}

const unwind = process.env.E2E_KEEP ? async () => {} : cleanUp;

// These hooks run after a suite's own, so what its `before` hooks made is kept until that suite itself ends.
function cleanUpAfterChildren(parent: Suite): void {
    let depth = 0;
    if (!parent.root) parent.beforeAll(() => void (depth = cleanupDepth()));
    for (const suite of parent.suites) {
        cleanUpAfterChildren(suite);
        suite.afterAll("clean up", () => unwind(depth));
    }
}

let depthBeforeTest = 0;

export const mochaHooks: RootHookObject = {
    beforeAll(this: Context) {
        cleanUpAfterChildren(this.test!.parent!);
    },
    beforeEach: () => void (depthBeforeTest = cleanupDepth()),
    afterEach: () => unwind(depthBeforeTest),
    afterAll: () => unwind(),
};
