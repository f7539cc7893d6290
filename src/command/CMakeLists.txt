muster_layer(command USES schema crowd streets PRIVATE fmt::fmt)
