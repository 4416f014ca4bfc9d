// Recursive methods that move up a tier while their older frames, holding longs, doubles and references, are live.
public class HotRecursion {
    static class Node {
        Node left, right;
        long weight;
    }

    static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

    static double walk(int depth, double x, Node node) {
        if (depth == 0) return x + node.weight;
        return walk(depth - 1, x / 2, node.left) - walk(depth - 1, x + 1, node.right) / 2;
    }

    static Node build(int depth) {
        Node node = new Node();
        node.weight = depth * 1000L;
        node.left = depth == 0 ? node : build(depth - 1);
        node.right = depth < 2 ? node : build(depth - 2);
        return node;
    }

    public static void main(String[] args) {
        Node root = build(8);
        System.out.println(fib(18) + " " + walk(12, 3, root));
        for (int n = 0; n < 6; n++) System.out.println(fib(n) + " " + walk(n, n, root));
    }
}
