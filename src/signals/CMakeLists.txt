muster_layer(signals USES core schema PRIVATE fmt::fmt)
