import { releaseOf } from "../../karmada/releases";
import { EncryptedKinds } from "../../pki/encryption";
import { amountOf } from "../../validation/kubernetes";
import { Problem, problemIf } from "../../validation/problems";
import { encryptedKinds, encryptionKeyProblems, encryptionNotes } from "./encryption-rules";
import { standbyChangeProblems } from "./fixed-rules";
import { rotationNotes, rotationProblems, rotationSteps } from "./rotation-rules";
import { NO_SNAPSHOT, RECORD_SCHEMA, RecordedFacts } from "./status";
import { classChangeProblems } from "./storage-class";
import { staleCrdProblems, upgradeNotes, upgradeProblems } from "./upgrades";

/** What kind of change one run of `up` is. */
export interface Transition {
    /** Why the change is not allowed. */
    problems: Problem[];
    /** Changes that a reviewer could not tell from the diff. */
    notes: string[];
    /** The plane has never served. */
    isNew: boolean;
    /** The plane has never served, and its bundled etcd has never started either. */
    isFirstStart: boolean;
    /** The version of Karmada or of Kubernetes changes. */
    upgrades: boolean;
    /** The new Karmada release has removed values that stored objects may still use. */
    checksStoredValues: boolean;
    /** False only for a plane that release 0.1.0 started on an external etcd: it has written there already. */
    checksExternalEtcd: boolean;
    resizesEtcd: boolean;
    /** A paused plane starts to change its members. */
    goesLive: boolean;
    /** What the servers encrypt from this run on. It may take a further run to reach what the arguments ask for. */
    encrypts: EncryptedKinds;
    /** 1 if the run starts the next phase of a rotation, -1 if it goes back by one, and otherwise 0. */
    rotationSteps: number;
}

/** Decides from a plane's record what kind of change a run is, and whether the record allows it. */
export function planTransition(previous: RecordedFacts, desired: RecordedFacts): Transition {
    const { version, etcdFormed = false } = previous;
    const changes = (field: keyof RecordedFacts): boolean =>
        previous[field] !== undefined && desired[field] !== undefined && previous[field] !== desired[field];
    const removalsIn = (release?: string): number => (release ? releaseOf(release).removals.length : 0);
    return {
        problems: [
            ...problemIf((previous.schema ?? 1) > RECORD_SCHEMA, {
                path: "(name)",
                message: "is a plane that a newer release of this package has changed. Install that release again.",
            }),
            ...standbyChangeProblems(previous.standby, desired.standby ?? false),
            ...rotationProblems(previous, desired),
            ...encryptionKeyProblems(previous, desired),
            ...upgradeProblems(previous, desired),
            ...staleCrdProblems(previous, desired),
            ...storageChangeProblems(previous, desired),
        ],
        notes: [
            ...upgradeNotes(previous, desired),
            ...crdNotes(previous, desired),
            ...rotationNotes(previous, desired),
            ...encryptionNotes(previous, desired),
        ],
        isNew: version === undefined,
        isFirstStart: version === undefined && !etcdFormed,
        upgrades: changes("version") || changes("kubernetesVersion"),
        checksStoredValues: version !== undefined && removalsIn(desired.version) > removalsIn(version),
        checksExternalEtcd: version === undefined || previous.etcdEndpoints !== undefined,
        resizesEtcd: etcdFormed && changes("etcdReplicas"),
        goesLive: !!previous.paused && !desired.paused,
        encrypts: encryptedKinds(previous, desired),
        rotationSteps: rotationSteps(previous, desired),
    };
}

function storageChangeProblems(previous: RecordedFacts, desired: RecordedFacts): Problem[] {
    const { etcdSnapshot = NO_SNAPSHOT, etcdSize, etcdClass } = desired;
    const isOther = etcdSnapshot !== NO_SNAPSHOT && etcdSnapshot !== (previous.etcdSnapshot ?? etcdSnapshot);
    return [
        ...problemIf(desired.paused && previous.version && !previous.paused && !isOther, {
            path: "etcd.restore",
            message: "would pause this plane, which is live already. Remove the argument: the plane keeps its data.",
        }),
        ...problemIf(isOther, {
            path: "etcd.restore.snapshot",
            value: etcdSnapshot,
            message:
                "is for a new plane, and this one has its data already. Remove etcd.restore, and restore under another name. If this plane never came up, unprotect and destroy its stack (docs/operations.md), and start again.",
        }),
        ...problemIf(amountOf(etcdSize ?? "") < amountOf(previous.etcdSize ?? ""), {
            path: "etcd.storage.size",
            value: etcdSize,
            message: `is less than the claims have, and a volume cannot shrink. Use ${previous.etcdSize} or more, or restore a backup into a new plane.`,
        }),
        ...(etcdClass === undefined ? [] : classChangeProblems(previous.etcdClass ?? etcdClass, etcdClass)),
    ];
}

/** In a diff, a change of CRDs shows only as a replaced Job. */
function crdNotes({ crds, version }: RecordedFacts, desired: RecordedFacts): string[] {
    // Release 0.1.0 recorded only the version.
    const applied = crds ?? (version && version !== desired.version ? `those of Karmada ${version}` : desired.crds);
    return desired.crds && applied !== desired.crds
        ? [`Karmada's CRDs change from ${applied} to ${desired.crds}.`]
        : [];
}
