# ruleid: ruby-mass-assignment
params.require(:user).permit(:name, :admin)
# ruleid: ruby-mass-assignment
params.require(:user).permit!
# ruleid: ruby-mass-assignment
user.update(params[:user].to_unsafe_h)
# ok: ruby-mass-assignment
params.require(:user).permit(:name, :email)
