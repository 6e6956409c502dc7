import { image } from "../validation/kubernetes";
import { reject, Schema } from "../validation/shapes";

const TAG_BEFORE_3_6 = /:v?3\.[0-5](?:[-.][-\w.]*)?(?:@|$)/;

/** @internal */
export const etcdImage: Schema<string> = image.transform((given, context) =>
    TAG_BEFORE_3_6.test(given)
        ? reject(
              context,
              given,
              "is older than etcd 3.6, and does not know the package's --peer-skip-client-san-verification. Use etcd 3.6 or later, or run the older one yourself as etcd.external.",
          )
        : given,
);
