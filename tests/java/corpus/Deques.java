// ArrayDeque wrapping round and growing, LinkedList as a deque, PriorityQueue and Stack.
import java.util.*;

public class Deques {
    static void exercise(Deque<String> deque) {
        for (int i = 0; i < 40; i++) {
            if (i % 3 == 0) deque.addFirst("f" + i); else deque.offerLast("l" + i);
            if (i % 4 == 3) System.out.print(deque.pollFirst() + " ");
        }
        deque.push("top");
        System.out.println(deque.peek() + " " + deque.peekLast() + " " + deque.pop() + " " + deque.remove("l20"));
        System.out.println(deque + " " + deque.size() + " " + deque.descendingIterator().next());
        deque.clear();
        try { deque.removeLast(); } catch (NoSuchElementException e) { System.out.println("empty " + deque.poll()); }
    }

    public static void main(String[] args) {
        exercise(new ArrayDeque<>());
        exercise(new LinkedList<>());
        Queue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
        for (int i = 0; i < 25; i++) heap.add(i * 37 % 41);
        heap.remove(37);
        while (!heap.isEmpty()) System.out.print(heap.poll() + " ");
        Stack<Character> stack = new Stack<>();
        for (char c : "heap".toCharArray()) stack.push(c);
        System.out.println(stack.pop() + " " + stack.peek() + " " + stack);
    }
}
