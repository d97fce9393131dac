-brand = Shop
-a = { -b }
-b = { -a }
line-empty = { -brnad }
line-thought = { -a }
