import { image } from "../validation/kubernetes";
import { withRule } from "../validation/kubernetes-object";

const TAG_BEFORE_3_6 = /:v?3\.[0-5](?:[-.][-\w.]*)?(?:@|$)/;
const TOO_OLD =
    "is older than etcd 3.6, and does not know the package's --peer-skip-client-san-verification. Use etcd 3.6 or later, or run the older one yourself as etcd.external.";

/** @internal */
export const etcdImage = withRule(image, (given) => TAG_BEFORE_3_6.test(given) && TOO_OLD);
