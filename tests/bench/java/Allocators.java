// Sixteen threads that each build short lists.
public class Allocators {
    static class Link {
        final Link next;
        Link(Link next) { this.next = next; }
    }

    public static void main(String[] args) throws InterruptedException {
        int each = Integer.parseInt(args[0]);
        Link[] last = new Link[16];
        Thread[] threads = new Thread[last.length];
        for (int t = 0; t < threads.length; t++) {
            int own = t;
            threads[t] = new Thread(() -> {
                Link list = null;
                for (int i = 0; i < each; i++) list = new Link(i % 1000 == 0 ? null : list);
                last[own] = list;
            });
            threads[t].start();
        }
        int length = 0;
        for (int t = 0; t < threads.length; t++) {
            threads[t].join();
            for (Link link = last[t]; link != null; link = link.next) length++;
        }
        System.out.println(length);
    }
}
