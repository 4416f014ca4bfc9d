// Old objects that point at young ones through fields, arrays and statics, with cycles, across collections.
public class ObjectGraphs {
    static class Node {
        final long id;
        Node next = this;
        byte[] payload;

        Node(long id) { this.id = id; payload = new byte[(int) (id % 23) + 1]; payload[0] = (byte) id; }
    }

    static Node newest;

    static long digest(Node start) {
        long hash = 0;
        Node n = start;
        do {
            hash = hash * 31 + n.id + n.payload[0] + n.payload.length;
        } while ((n = n.next) != start);
        return hash;
    }

    public static void main(String[] args) {
        Node[] rings = new Node[8];
        for (int i = 0; i < 8; i++) rings[i] = new Node(i);
        int hash = System.identityHashCode(rings);
        for (int i = 8; i < 600; i++) {
            Node ring = rings[i * 5 % 8];
            newest = new Node(i);
            newest.next = i % 7 == 0 ? ring.next.next : ring.next;
            if (ring.next != ring || i % 7 != 0) ring.next = newest;
            if (i % 53 == 0) rings[i % 8] = new Node(i * 3);
            if (i % 150 == 0) System.gc();
            if (i % 60 == 0) System.out.println(i + " " + digest(ring) + " " + newest.id);
        }
        for (Node ring : rings) System.out.println(digest(ring));
        System.out.println(hash == rings.hashCode());
    }
}
