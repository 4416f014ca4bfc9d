package java.util;

import java.io.Serializable;

/** Kept in a tree, since there is no way to ask a class for its constants. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final TreeMap<K, V> tree = new TreeMap<>();

    public EnumMap(Class<K> keyType) { Objects.requireNonNull(keyType); }
    public EnumMap(EnumMap<K, ? extends V> other) { putAll(other); }
    public EnumMap(Map<K, ? extends V> other) { putAll(other); }

    public V put(K key, V value) { return tree.put(key, value); }
    public V remove(Object key) { return valueOf(tree.unlink(entryFor(key))); }
    public Set<Entry<K, V>> entrySet() { return tree.entrySet(); }
    public EnumMap<K, V> clone() { return new EnumMap<>(this); }

    TreeNode<K, V> entryFor(Object key) {
        try {
            return key == null ? null : tree.entryFor(key);
        } catch (ClassCastException notOneOfOurs) {
            return null;
        }
    }
}
