#pragma once

#include "ui/panes/heap_map.hpp"
#include "ui/panes/object_looks.hpp"
#include "ui/panes/pane.hpp"

#include <QVariantAnimation>

namespace stillpoint {

/// The spaces and what is in them, by address. An object that moves glides from its old place.
/// Where objects are too small to see, it draws regions as tiles; Ctrl and the wheel zoom, and the wheel pans.
class HeapPane final : public SessionPane {
public:
    explicit HeapPane(Session& session);

    /// Whether it last drew objects, and not regions.
    [[nodiscard]] bool showsObjects() const { return showsObjects_; }

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void noticeMoves();
    // Zooming (heap_zoom.cpp).
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void moveSelection(int by) override;
    void fillMenu(QMenu& menu) override;
    [[nodiscard]] Extent whole() const;
    [[nodiscard]] Extent visible() const;
    [[nodiscard]] Address addressAt(QPointF point) const;
    /// By so many factors of two, keeping that address in view.
    void zoom(int steps, std::optional<Address> at = std::nullopt);
    void pan(int quarters);
    void paintRegions(Canvas& canvas, const HeapMap& map, QRectF aside);
    [[nodiscard]] Address usedWithin(Extent region, SpaceId space) const;

    void paintSpace(Canvas& canvas, const HeapMap& map, const HeapMap::Part& part) const;
    void paintTlabs(Canvas& canvas, const HeapMap& map) const;
    void paintForwarders(Canvas& canvas, const HeapMap& map) const;
    void paintChunks(Canvas& canvas, const HeapMap& map) const;
    void paintObjects(Canvas& canvas, const HeapMap& map, const ObjectLooks& looks);
    void paintPointers(Canvas& canvas, const HeapMap& map) const;
    void paintCards(Canvas& canvas, const HeapMap& map) const;
    void paintLegend(Canvas& canvas, QRectF row, const ObjectLooks& looks) const;

    std::map<ObjectId, Ref> lastSeenAt_;
    std::map<ObjectId, Ref> glidingFrom_;
    QVariantAnimation glide_;
    int zoom_ = 0;
    Address centre_ = 0;
    bool showsObjects_ = false;
    std::vector<std::pair<Extent, QRectF>> regions_; ///< as last drawn: the tiles, or else the spaces
};

} // namespace stillpoint
