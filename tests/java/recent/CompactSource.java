// A compact source file (JDK 25): an instance main without arguments, fields, implicit imports and IO.println.
record Item(String name, int size) { }

final List<Item> items = new ArrayList<>();
int total = 100;

void add(String name, int size) {
    items.add(new Item(name, size));
    total += size;
}

String describe(Item item) {
    return item.name() + " takes " + item.size() + " of " + total;
}

void main() {
    add("eden", 8);
    add("幸存区", 1);
    add("old", 10);
    items.forEach(item -> IO.println(describe(item)));
    IO.print(items.getFirst());
    IO.println();
    IO.println(items.getLast().size() + total);
    IO.println(getClass().getName());
}
