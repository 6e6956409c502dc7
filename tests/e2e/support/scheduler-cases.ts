// Seeded random members, placements and changes, for comparing the forecast with Karmada's scheduler.
import fc from "fast-check";

export const MEMBERS = ["a", "b", "c", "d", "e"];

const often = <T>(value: fc.Arbitrary<T>, timesAbsent = 1) =>
    fc.oneof({ arbitrary: value, weight: 1 }, { arbitrary: fc.constant(undefined), weight: timesAbsent });
const names = fc.subarray(MEMBERS, { minLength: 1 });
const tier = fc.constantFrom("gold", "silver");
const region = fc.constantFrom("eu", "us", "asia");
const zones = fc.subarray(["one", "two", "three"], { minLength: 1, maxLength: 2 });
const effect = fc.constantFrom("NoSchedule", "NoExecute");

/** What a `KarmadaMember` can change. */
const member = fc.record({
    tier,
    region,
    zones,
    taints: often(
        effect.map((each) => [{ key: "spot", effect: each }]),
        4,
    ),
});

const byField = (key: string, values: fc.Arbitrary<string[]>) =>
    fc
        .record({ key: fc.constant(key), operator: fc.constantFrom("In", "NotIn"), values })
        .map((expression) => ({ fieldSelector: { matchExpressions: [expression] } }));

const affinity = fc.oneof(
    names.map((clusterNames) => ({ clusterNames })),
    fc.subarray(MEMBERS, { minLength: 1, maxLength: 2 }).map((exclude) => ({ exclude })),
    tier.map((value) => ({ labelSelector: { matchLabels: { tier: value } } })),
    byField("region", fc.uniqueArray(region, { minLength: 1, maxLength: 2 })),
    byField("zone", zones),
);

const staticWeightList = fc.array(fc.record({ targetCluster: affinity, weight: fc.integer({ min: 1, max: 5 }) }), {
    minLength: 1,
    maxLength: 3,
});

const BY_ROOM = [
    { weightPreference: { dynamicWeight: "AvailableReplicas" } },
    { replicaDivisionPreference: "Aggregated" },
];

const limits = (spreadByField: string, most: number) =>
    fc
        .tuple(fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: most }))
        .map(([minGroups, maxGroups]) => ({ spreadByField, minGroups, maxGroups: Math.max(minGroups, maxGroups) }));

const placement = fc
    .record({
        groups: fc.array(affinity, { maxLength: 2 }),
        overflow: often(affinity),
        clusterTolerations: often(fc.constant([{ key: "spot", operator: "Exists" }]), 2),
        spreadConstraints: often(
            fc.oneof(fc.tuple(limits("cluster", 3)), fc.tuple(limits("cluster", 4), limits("region", 3))),
            2,
        ),
        replicaScheduling: fc.oneof(
            fc.constantFrom(undefined, { replicaSchedulingType: "Duplicated" }),
            fc.constant({ replicaSchedulingType: "Divided" }),
            staticWeightList.map((list) => ({ weightPreference: { staticWeightList: list } })),
            ...BY_ROOM.map((each) => fc.constant(each)),
        ),
    })
    .map(({ groups, overflow, ...rest }): any => {
        if (groups.length < 2) return { ...rest, clusterAffinity: groups[0] };
        const mayOverflow = overflow && BY_ROOM.includes(rest.replicaScheduling as never);
        const overflowAffinities = mayOverflow ? [{ affinityName: "overflow", ...overflow }] : undefined;
        const clusterAffinities = [
            { affinityName: "first", ...groups[0], overflowAffinities },
            { affinityName: "second", ...groups[1] },
        ];
        return { ...rest, clusterAffinities };
    });

const replicas = fc.integer({ min: 0, max: 12 });

/** An object, and a change to its placement, its replicas or both. A ConfigMap has no replicas. */
const object = fc.record({
    kind: fc.constantFrom("Deployment", "Deployment", "Deployment", "ConfigMap"),
    placement,
    replicas,
    newAffinity: often(affinity),
    newPlacement: often(placement, 2),
    newReplicas: often(replicas),
});

export const OBJECTS_IN_A_ROUND = 10;

/** The objects of a round are created, then changed, and then one member is changed. */
const round = fc.record({
    members: fc.tuple(...MEMBERS.map(() => member)),
    room: fc.tuple(...MEMBERS.map(() => fc.integer({ min: 1, max: 14 }))),
    objects: fc.array(object, { minLength: OBJECTS_IN_A_ROUND, maxLength: OBJECTS_IN_A_ROUND }),
    changedMember: fc.tuple(fc.constantFrom(...MEMBERS), member),
});

export const roundOf = (seed: number) => fc.sample(fc.noBias(round), { seed, numRuns: 1 })[0];
export type Round = ReturnType<typeof roundOf>;
