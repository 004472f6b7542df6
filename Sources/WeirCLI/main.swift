// weir
