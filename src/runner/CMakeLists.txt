muster_layer(runner USES drill record links PRIVATE fmt::fmt)
