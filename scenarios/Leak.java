import java.util.ArrayList;
import java.util.List;

// A cache that nothing is ever taken out of.
public class Leak {
    static final List<Order> recent = new ArrayList<>();

    static class Order {
        final byte[] receipt = new byte[6000];
    }

    public static void main(String[] args) {
        int keep = Integer.parseInt(args[0]);
        for (int served = 0; served < 40; served++) {
            recent.add(new Order());
            if (recent.size() > keep) recent.remove(0);
        }
        System.out.println("done");
    }
}
