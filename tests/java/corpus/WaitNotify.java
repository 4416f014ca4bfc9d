// A bounded buffer on wait and notifyAll, waiting inside nested locks, and a wait that times out.
public class WaitNotify {
    final String[] slots = new String[2];
    int head, size;

    synchronized void put(String item) throws InterruptedException {
        while (size == slots.length) wait();
        slots[(head + size++) % slots.length] = item;
        notifyAll();
    }

    synchronized String take() throws InterruptedException {
        while (size == 0) wait();
        String item = slots[head];
        head = (head + 1) % slots.length;
        size--;
        notifyAll();
        return item;
    }

    public static void main(String[] args) throws InterruptedException {
        WaitNotify buffer = new WaitNotify();
        for (String name : new String[] {"a", "b"}) {
            new Thread(() -> {
                try {
                    for (int i = 0; i < 15; i++) buffer.put(name + i);
                } catch (InterruptedException e) {
                    throw new Error(e);
                }
            }).start();
        }
        String[] got = {"", ""};
        synchronized (buffer) {
            for (int i = 0; i < 30; i++) {
                String item = buffer.take();
                got[item.charAt(0) - 'a'] += item;
            }
            buffer.wait(2);
            System.out.println(got[0] + "\n" + got[1] + "\n" + buffer.size + " " + Thread.holdsLock(buffer));
        }
    }
}
