import * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { ENCRYPTED_KINDS } from "../../pki/encryption";

/**
 * The schema of the record that this release writes. It refuses a higher one, and a record without the annotation has
 * schema 1. From schema 2 on, objects of any kind may be encrypted in etcd.
 */
export const RECORD_SCHEMA = 2;

/** The facts in a plane's record. Each name is also an annotation's key in users' clusters, so none may change. */
export const recordedFacts = z
    .object({
        schema: z.coerce.number(),
        /** The Karmada release. It is absent until the plane has served once. */
        version: z.string(),
        kubernetesVersion: z.string(),
        /** Says in words where the CRDs came from. */
        crds: z.string(),
        /** Whether the bundled etcd has started once. */
        etcdFormed: z.stringbool(),
        /** A digest of an external etcd's endpoints. */
        etcdEndpoints: z.string(),
        etcdReplicas: z.coerce.number(),
        etcdSnapshot: z.string(),
        etcdSize: z.string(),
        etcdClass: z.string(),
        // A change of keys is recorded twice: before any pod gets the new keys, and once all pods have them.
        /** The step of rotation that the plane has finished, such as `2/Trust`. */
        rotation: z.string(),
        rotationStarted: z.string(),
        /** The encryption keys that every API server has, as `describeKeys` lists them. The first one writes. */
        encryptionKeys: z.string(),
        encryptionKeysStarted: z.string(),
        /** What etcd holds encrypted. Without this fact, the servers have the keys for Secrets and for no other kind. */
        encrypts: z.enum(ENCRYPTED_KINDS),
        /** A random value for each change of keys. The two are equal only if the latest change has finished. */
        keyChange: z.string(),
        keyChangeStarted: z.string(),
        /** The installation that the plane is taking over, such as `Helm/karmada`. It goes with the argument. */
        takeOver: z.string(),
        standby: z.stringbool(),
        /** Whether a restored plane has not gone live yet. It goes with the argument `etcd.restore`. */
        paused: z.stringbool(),
    })
    .partial();

/**
 * What a plane has reached, or what its arguments ask for. In the first case, a field is absent until the step that
 * sets it has finished once. In the second, it is absent if it does not apply, or if a preview does not know it.
 */
export type RecordedFacts = z.infer<typeof recordedFacts>;

/** The identity of a main CA that the user does not supply. */
export const GENERATED_CA = "generated";
/** The value of `etcdClass` for the host's default class. No StorageClass can have this name. */
export const DEFAULT_CLASS = "(default)";
/** The value of `etcdSnapshot` for a plane that started empty. */
export const NO_SNAPSHOT = "(none)";

/** What a plane was created with and must keep, by the path of the argument that sets it. */
export type FixedFacts = Record<string, string | number | boolean>;

/** The fixed fact of a plane that was created with a `rotation`. It is the only one whose value may change. */
export const ROTATION_AT_CREATION = "rotation";

/** The status that the arguments ask for. Some of its values may come from other resources. */
export interface DesiredStatus {
    fixed: pulumi.Output<FixedFacts>;
    /** The identity of each main CA after generation 1, with the path of the argument that stands for it. */
    laterCas: { generation: number; path: string; identity: pulumi.Output<string> }[];
    recorded: { [Fact in keyof RecordedFacts]: pulumi.Input<RecordedFacts[Fact]> } & {
        rotation: string;
        encryptionKeys: pulumi.Output<string>;
    };
}
