// Mocha's root hooks: they tie each cleanup to the test or `describe` that registered it.
import type { Context, RootHookObject, Suite } from "mocha";
import { cleanUp, cleanupDepth } from "./cleanup";

if (!process.env.SANDBOX_DIR) {
    throw new Error("These tests change the cluster that they find, so they run only in the sandbox: npm run test:e2e");
}

const unwind = process.env.E2E_KEEP ? async () => {} : cleanUp;

// Hooks added here run after a suite's own, so `depth` covers what its `before` hooks made.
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
