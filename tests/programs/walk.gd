# Walks a body along every road of level.glb, and into its gates and props. Prints what happened, as JSON.
extends SceneTree

const STRIDE_M = 0.15
const STEP_M = 0.35
const HEIGHT_M = 1.7
const RADIUS_M = 0.3

var level
var body = KinematicBody.new()
var markers
var frame = 0
var result = {}

func _init():
	level = load("res://level.glb").instance()
	root.add_child(level)
	var file = File.new()
	file.open("res://level.markers.json", File.READ)
	markers = JSON.parse(file.get_as_text()).result.markers
	var shape = CollisionShape.new()
	shape.shape = CapsuleShape.new()
	shape.shape.radius = RADIUS_M
	shape.shape.height = HEIGHT_M - 2 * RADIUS_M
	shape.rotation.x = PI / 2
	shape.translation.y = HEIGHT_M / 2
	body.add_child(shape)
	root.add_child(body)

func vector_of(values):
	return Vector3(values[0], values[1], values[2])

func away_from(goal):
	return Vector3(goal.x - body.translation.x, 0, goal.z - body.translation.z)

# Up a step, forward and along whatever is in the way, and down again.
func walk_to(goal):
	for _stride in range(40 + 4 * away_from(goal).length() / STRIDE_M):
		if away_from(goal).length() < 0.3:
			return true
		body.move_and_collide(Vector3.UP * STEP_M)
		var hit = body.move_and_collide(away_from(goal).normalized() * STRIDE_M)
		if hit:
			body.move_and_collide(hit.remainder.slide(Vector3(hit.normal.x, 0, hit.normal.z).normalized()))
		body.move_and_collide(Vector3.DOWN * 8)
	return false

# A point that furniture stands on is passed over, so only the end counts.
func walks(points):
	body.translation = vector_of(points[0]) + Vector3.UP * 0.5
	var misses = 0
	for point in points:
		misses = 0 if walk_to(vector_of(point)) else misses + 1
		if misses > 2:
			return false
	var end = vector_of(points[-1])
	return away_from(end).length() < 1.5 and abs(body.translation.y - end.y) < 1.5

func failed_roads():
	var failed = []
	for marker in markers:
		if marker.role == "road" and not walks(marker.points):
			failed.append(marker.id)
	return failed

func _iteration(_delta):
	frame += 1
	if frame == 3:
		result.stopped_by_gates = failed_roads()
		for marker in markers:
			if marker.role == "gate":
				level.get_node(marker.name).free()
	if frame == 6:
		result.failed = failed_roads()
		for marker in markers:
			if marker.id == "obstruction":
				var at = vector_of(marker.at)
				body.translation = at + Vector3(-2.5, 0.5, 0)
				body.move_and_collide(Vector3.DOWN * 2)
				result.stopped_by_prop = body.test_move(body.transform.translated(Vector3.UP * 0.2), Vector3(2.5, 0, 0))
		print("RESULT ", JSON.print(result))
		quit()
	return false
