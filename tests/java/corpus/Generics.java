// Generic classes and methods, bounds, bridge methods and the casts that erasure leaves behind.
public class Generics {
    static class Tree<T extends Comparable<T>> {
        T value;
        Tree<T> left, right;

        static <T extends Comparable<T>> Tree<T> add(Tree<T> tree, T value) {
            if (tree == null) (tree = new Tree<>()).value = value;
            else if (value.compareTo(tree.value) < 0) tree.left = add(tree.left, value);
            else tree.right = add(tree.right, value);
            return tree;
        }

        public String toString() {
            return "(" + (left == null ? "" : left) + value + (right == null ? "" : right) + ")";
        }
    }

    static class Version implements Comparable<Version> {
        final int number;

        Version(int number) { this.number = number; }
        public int compareTo(Version other) { return other.number - number; }
        public String toString() { return "v" + number; }
    }

    static <N extends Number & Comparable<N>> double larger(N a, N b) {
        return (a.compareTo(b) > 0 ? a : b).doubleValue();
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        Tree<Version> versions = null;
        Tree<String> words = null;
        for (int i = 1; i < 12; i++) {
            versions = Tree.add(versions, new Version(i * 7 % 12));
            words = Tree.add(words, "w" + i * 5 % 12);
        }
        System.out.println(versions + "\n" + words + "\n" + larger(3, 4) + " " + larger(2.5f, -1f));
        try {
            ((Comparable) versions.value).compareTo("text");
        } catch (ClassCastException e) {
            System.out.println("the bridge checks");
        }
        ((Tree) words).value = 5;
        try {
            System.out.println(words.value.length());
        } catch (ClassCastException e) {
            System.out.println("the reader checks");
        }
    }
}
